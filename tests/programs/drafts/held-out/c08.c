#include<stdio.h>
int a[9][9];
int T,flag;
int ei,ej;
void f(int i,int j,int s)
{
    if(i==ei&&j==ej)
    {
        if(s==T)
            flag=1;
        return;
    }
    if(s>=T||flag==1)
        return;
    a[i][j]=0;
    if(a[i+1][j]==1)
        f(i+1,j,s+1);
    if(a[i-1][j]==1)
        f(i-1,j,s+1);
    if(a[i][j+1]==1)
        f(i,j+1,s+1);
    if(a[i][j+1]==1)
        f(i,j-1,s+1);
    a[i][j]=1;
}
int main()
{
    int N,M,i,j,bi,bj;
    char str[20];
    while(scanf("%d%d%d",&N,&M,&T)&&N)
    {
        for(i=0;i<9;i++)
            for(j=0;j<9;j++)
                a[i][j]=0;
        for(i=1;i<=N;i++)
        {
            scanf("%s",str);
            for(j=1;j<=M;j++)
            {
                if(str[j-1]!='X')
                    a[i][j]=1;
                if(str[j-1]=='S')
                {
                    bi=i;
                    bj=j;
                }
                if(str[j-1]=='D')
                {
                    ei=i;
                    ej=j;
                }
            }
        }
        flag=0;
        if((bi+bj+ei+ej)%2==T%2)
            f(bi,bj,0);
        if(flag=1)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
