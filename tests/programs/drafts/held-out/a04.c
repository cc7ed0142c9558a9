#include<stdio.h>
char s[10][10];
int n,m,t;
int ex,ey;
int go(int x,int y,int k)
{
    if(x==ex&&y==ey)
        return k<=t;
    if(k>=t)
        return 0;
    s[x][y]='X';
    if(x>0&&s[x-1][y]!='X'&&go(x-1,y,k+1))
        return 1;
    if(x<n-1&&s[x+1][y]!='X'&&go(x+1,y,k+1))
        return 1;
    if(y>0&&s[x][y-1]!='X'&&go(x,y-1,k+1))
        return 1;
    if(y<n-1&&s[x][y+1]!='X'&&go(x,y+1,k+1))
        return 1;
    return 0;
}
int main()
{
    int i,j,bx,by;
    while(~scanf("%d%d%d",&n,&m,&t))
    {
        if(!n&&!m&&!t)
            break;
        for(i=0;i<n;i++)
            scanf("%s",s[i]);
        for(i=0;i<n;i++)
            for(j=0;j<m;j++)
            {
                if(s[i][j]=='S')
                {
                    bx=i;
                    by=j;
                }
                if(s[i][j]=='D')
                {
                    ex=i;
                    ey=j;
                }
            }
        if((bx+by+ex+ey+t)%2==0&&t<n*m&&go(bx,by,0))
            printf("Yes\n");
        else
            printf("No\n");
    }
    return 0;
}
