#include<cstdio>
#include<cstdlib>
#include<cstring>
char z[11][11];
int f[11][11];
int n,m,t,ans,x_1,y_1,x_2,y_2;
int h[]={-1,1,0,0},l[]={0,0,-1,1};
int pd(int x,int y){
    if(x<1||x>n||y<1||y>m)return 0;
    if(f[x][y]||z[x][y]=='X')return 0;
    return 1;
}
void ss(int x,int y,int c){
    if(x==x_2&&y==y_2){if(c==t)ans=1;return;}
    int o=t-c-abs(x-x_2)-abs(y-y_2);
    if(o<0||o%2)return;
    for(int i=0;i<4;i++)
        if(pd(x+h[i],y+l[i])){
            f[x+h[i]][y+l[i]]=1;
            ss(x+h[i],y+l[i],c+1);
            if(ans)return;
            f[x+h[i]][y+l[i]]=0;
        }
}
int main(){
    while(scanf("%d%d%d",&n,&m,&t)==3){
        if(n==0)break;
        memset(f,0,sizeof f);
        for(int i=1;i<=n;i++){
            for(int j=1;j<=m;j++){
                z[i][j]=getchar();
                if(z[i][j]=='S')x_1=i,y_1=j;
                if(z[i][j]=='D')x_2=i,y_2=j;
            }
        }
        ans=0;f[x_1][y_1]=1;
        ss(x_1,y_1,0);
        if(ans)printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
